import gc
import sys


def main() -> None:
    # A run makes many objects and little garbage, so the usual collections only rescan them: in imports, and at exit.
    gc.set_threshold(100_000)
    from reconciler.cli import run

    code = run()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
