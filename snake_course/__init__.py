"""The course's tools. They run lessons and learners' files, and never import them."""
