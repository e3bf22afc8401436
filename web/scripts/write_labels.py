"""Writes down what lists show of the built-in content, so that a server need not read it all to start."""

from skullery.library import built_in, labels

labels.BUILT_IN.write_bytes(built_in.labels_file())
