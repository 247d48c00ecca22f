"""Games in memory, the one commit path, presence, deadlines and work queues. It runs on the event loop."""
