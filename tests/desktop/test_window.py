"""The real window, with real file dialogs. `.ci/desktop` runs this under Xvfb.

The dialogs are zenity's, which hitlab uses where there is no desktop portal.
"""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

HITLAB = Path(__file__).parents[2] / "target/debug/hitlab"
LESSON = "# My lesson\n\n## One\n\nThe first words.\n"
PATIENCE_SECONDS = 60


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    return ran.stdout.split()


def wait_until(is_done):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


def windows_of(*description):
    return xdotool("search", "--onlyvisible", *description)


def dialogs():
    return windows_of("--class", "zenity")


def focus(window):
    xdotool("windowfocus", "--sync", window)
    # A window takes keys only once it has heard that it has the focus.
    time.sleep(1)


class Window(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        alone = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
        homes = {"HITLAB_HOME": folder.name, "HOME": folder.name}
        command = [HITLAB, "open", "circles/point"]
        app = subprocess.Popen(command, env=os.environ | alone | homes)
        self.addCleanup(app.wait)
        self.addCleanup(app.terminate)
        wait_until(lambda: windows_of("--pid", app.pid))
        self.window = windows_of("--pid", app.pid)[0]

    def is_saved(self, words):
        state = self.folder / "state.toml"
        return state.exists() and words in state.read_text()

    def open_dialog(self, shortcut):
        focus(self.window)
        xdotool("key", shortcut)
        wait_until(dialogs)
        focus(dialogs()[0])

    def choose(self, shortcut, path):
        self.open_dialog(shortcut)
        # The first key shows the field for a path, and the second selects what is in it.
        xdotool("key", "ctrl+l", "ctrl+a")
        xdotool("type", path)
        time.sleep(1)
        xdotool("key", "Return")
        wait_until(lambda: not dialogs())

    def test_a_lesson_opens_from_the_dialog_and_follows_its_file_while_the_window_is_idle(self):
        lesson = self.folder / "my lesson.md"
        lesson.write_text(LESSON)
        self.choose("ctrl+o", lesson)
        wait_until(lambda: self.is_saved("The first words."))

        lesson.write_text(LESSON.replace("first", "rewritten"))
        wait_until(lambda: self.is_saved("The rewritten words."))

        # Many editors save by putting a new file in the old one's place.
        newer = self.folder / "new.tmp"
        newer.write_text(LESSON.replace("first", "replaced"))
        newer.replace(lesson)
        wait_until(lambda: self.is_saved("The replaced words."))

    def test_a_scene_is_saved_where_the_dialog_says_even_after_a_cancel(self):
        self.open_dialog("ctrl+s")
        xdotool("key", "Escape")
        wait_until(lambda: not dialogs())

        scene = self.folder / "my scene.toml"
        self.choose("ctrl+s", scene)
        wait_until(scene.exists)
        self.assertIn('lesson = "circles"', scene.read_text())
        subprocess.run([HITLAB, "validate", scene], check=True, capture_output=True)


if __name__ == "__main__":
    unittest.main()
