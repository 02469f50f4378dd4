"""Pictures and PDFs, with words in any script."""
