"""What knows no table: errors, the random stream, words and values."""
