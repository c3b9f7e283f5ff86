"""The pages of a party's GM."""
