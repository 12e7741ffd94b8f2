"""What the smells, the guesses and the crashes all need to know about a program."""
