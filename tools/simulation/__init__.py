"""Groups play through the real poller, engine and sender, while crashes and faults are injected.

Time is virtual and no thread runs, so a seed gives the same run every time.
"""
