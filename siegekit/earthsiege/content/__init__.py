"""What is in the box: the printed figures, the entries of a pack, and its checks."""
