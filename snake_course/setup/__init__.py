"""Getting the course onto a computer. Only the standard library is imported here."""
