"""Reading what people type or paste, where several features need it."""
