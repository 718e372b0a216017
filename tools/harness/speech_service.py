"""A Speech Dispatcher of one's own, whose only voice writes each utterance to a file."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.harness.desktop import wait_until

IS_INSTALLED = shutil.which("speech-dispatcher") is not None
_LANGUAGES = ("en", "hi", "ta", "te")


class SpeechService:
    def __init__(self, folder: Path) -> None:
        """`folder` must have a short path, since a socket lies in it."""
        self._folder, self._transcript = folder, folder / "heard.txt"
        self._socket = folder / "speech-dispatcher" / "speechd.sock"
        self._process: subprocess.Popen[bytes] | None = None
        # A client that finds the service gone would start one, which `false` keeps it from doing.
        self.variables = {"XDG_RUNTIME_DIR": str(folder), "SPEECHD_CMD": "/bin/false"}
        modules = self._socket.parent / "modules"
        modules.mkdir(parents=True)
        self._transcript.touch()
        (folder / ".libao").write_text("default_driver=null\n")
        (modules.parent / "speechd.conf").write_text(
            'AudioOutputMethod "libao"\nAddModule "file" "sd_generic" "file.conf"\n'
            "DefaultModule file\n"
        )
        command = rf"printf '%s\\n' \'$LANGUAGE: $DATA\' >> {self._transcript}"
        lines = [f'GenericExecuteSynth "{command}"', 'GenericDelimiters "¶"']
        lines.append("GenericMaxChunkLength 2000")
        for language in _LANGUAGES:
            lines.append(f'GenericLanguage "{language}" "{language}" "utf-8"')
            lines.append(f'AddVoice "{language}" "FEMALE1" "{language}"')
        lines += [f'GenericLanguage "{default}" "en" "utf-8"' for default in ("c", "en-us")]
        (modules / "file.conf").write_text("\n".join(lines) + "\n", encoding="utf-8")

    def start(self) -> None:
        own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(self._folder))
        self._socket.unlink(missing_ok=True)
        self._process = subprocess.Popen(
            ["speech-dispatcher", "--run-single", "--timeout", "0"],
            env=os.environ | self.variables | own,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(self._socket.exists)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    @property
    def heard(self) -> list[str]:
        """Each utterance so far, after the code of the language that it was spoken in."""
        return self._transcript.read_text(encoding="utf-8").splitlines()
