"""Starts the `rulerun` command, and ends it without a traceback on Ctrl-C or when its output cannot be written."""

import errno
import os
import sys

INTERRUPTED = 130  # the exit status that shells give a command ended by Ctrl-C
_UNWRITABLE = {getattr(errno, name, errno.EIO) for name in ("ENOSPC", "EDQUOT", "EFBIG", "EBADF", "EIO", "EPIPE")}


def run() -> None:
    """Imports are made in here, since they take most of the time in which Ctrl-C can come before click listens."""
    sys.unraisablehook = _pass_on_interrupt
    # Python gives None for a stream that was closed, as by `>&-`.
    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    try:
        try:
            from rulerun.cli import main

            main(prog_name="rulerun")
        finally:
            import signal

            if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                signal.signal(signal.SIGINT, signal.SIG_DFL)  # Nothing would catch it while Python shuts down.
            sys.stdout.flush()
    except (KeyboardInterrupt, Exception) as error:
        if _is_interrupt(error):
            sys.exit(INTERRUPTED)
        if not isinstance(error, OSError) or error.errno not in _UNWRITABLE or error.filename:
            raise
        _give_up_on_output(error)


def _is_interrupt(error: BaseException | None) -> bool:
    """Python wraps one that comes while a class is made or a compiled module is imported."""
    return error is not None and (isinstance(error, KeyboardInterrupt) or _is_interrupt(error.__context__))


def _pass_on_interrupt(unraisable: "sys.UnraisableHookArgs") -> None:
    """Ctrl-C in a finaliser cannot be raised from there, so it is sent again a moment later."""
    if not isinstance(unraisable.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(unraisable)
        return
    from _thread import interrupt_main
    from threading import Timer

    Timer(0.02, interrupt_main).start()


def _give_up_on_output(error: OSError) -> None:
    try:
        if error.errno != errno.EPIPE:  # The reader has all that it wants.
            os.write(2, f"Error: the output could not be written: {error.strerror}\n".encode())
    finally:
        os._exit(1)  # An ordinary exit would try the unwritten output again, and complain in Python's words.


if __name__ == "__main__":
    run()
