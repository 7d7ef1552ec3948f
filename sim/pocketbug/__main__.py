"""`python -m pocketbug`."""

import sys

from pocketbug.cli import main

sys.exit(main())
