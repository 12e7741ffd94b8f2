"""What makes the course's own pages, pictures and figures."""
