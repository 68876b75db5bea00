import sys

from omino.cli import main

sys.exit(main())
