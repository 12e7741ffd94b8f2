"""The buttons in a notebook, and what they show. Only a click makes one act."""
