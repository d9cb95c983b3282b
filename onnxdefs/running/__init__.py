"""The one way to run a model: on an oracle or a backend, in a child process, with a time limit."""
