"""Several hands of rising difficulty, with standings."""
