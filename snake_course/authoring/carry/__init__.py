"""Carries an edit of one step through all the later steps."""
