"""What people can do. It returns facts or raises `Refused`, and knows no Telegram or HTTP."""
