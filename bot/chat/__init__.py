"""The Telegram surface: an update comes in, is routed to a feature, and its answer goes out."""
