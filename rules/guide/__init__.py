"""The GM's guide: a pack, put into plain sentences and charts."""
