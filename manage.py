#!/usr/bin/env python
from necropolis.cli import main

if __name__ == "__main__":
    main()
