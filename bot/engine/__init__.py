"""An event from any source takes effect once: transactions, timers, work after the commit."""
