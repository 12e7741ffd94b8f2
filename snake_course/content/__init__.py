"""What the course is made of: its steps and exercises, and the learner's folder."""
