"""The one check on everything that students receive.

The build hook imports this package where no other library is installed, so it uses only the
standard library.
"""
