# The build rules, and the libraries that Sheen takes from the system.
