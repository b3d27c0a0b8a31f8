// Only its presence matters.
