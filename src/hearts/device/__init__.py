"""The device edition: the same app, run by Pyodide in a service worker. Everything here is private."""
