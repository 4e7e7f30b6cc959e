"""The rules, a chapter a file. Each effect of the vocabulary stands beside the rule that it uses."""
