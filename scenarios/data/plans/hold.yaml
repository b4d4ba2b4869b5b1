# The yardstick: everything barricaded, everybody at his post, and nothing else.
style: hold
