"""What a check is, the judge that plays a plan of them, and its report."""
