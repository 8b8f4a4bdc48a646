import sys

from croupier_web.main import main

if __name__ == "__main__":
    sys.exit(main())
