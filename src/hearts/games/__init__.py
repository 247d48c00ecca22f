"""Use cases: start a game, sit, move, let bots act, give rewards, look back at a hand.

Each takes the `Caller` on whose behalf it runs, blocks until its change is on disk, and refuses with a
`HeartsError`. None of them knows about HTTP.
"""
