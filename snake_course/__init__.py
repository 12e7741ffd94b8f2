"""The course's tools. They run lessons and learners' files, and never import them."""

import sys

from snake_course.old_paths import OldPaths

sys.meta_path.insert(0, OldPaths())
