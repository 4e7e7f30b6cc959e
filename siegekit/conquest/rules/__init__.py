"""The rules, one chapter a module. `rounds` holds the outermost loop, and `interplay` the innermost."""
