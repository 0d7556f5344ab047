"""The Windows build under Wine. `.ci/windows` builds it and runs this."""

import fcntl
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINE = str(ROOT / ".ci/wine")
# In seconds. It only keeps a hang from lasting for ever.
PATIENCE = 300

GAME = "ABBAA\n2\n2 B\n0 C\n"
ANSWER = b"-\nC\n"
PACKAGE = ROOT / "src/check/package"
NO_CHAINS = (PACKAGE / "zuma/string.cpp").read_text().replace("at = start;", "break;")
ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\].*?\x07")


def setUpModule():
    global HOME, FOLDER
    HOME = tempfile.TemporaryDirectory()
    FOLDER = Path(HOME.name, "数据结构 作业")
    FOLDER.mkdir()
    shutil.copy(os.environ["KNOCKON"], FOLDER)
    write("游戏.txt", GAME)


def tearDownModule():
    HOME.cleanup()


def write(name, text):
    path = FOLDER / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return name


def wine(*command, status=0, typed=b""):
    # Files, because Wine's own services would keep a pipe open.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        ran = subprocess.run(
            [WINE, *command], cwd=FOLDER, input=typed, stdout=out, stderr=err, timeout=PATIENCE, check=False
        )
        out.seek(0), err.seek(0)
        ran.stdout, ran.stderr = out.read(), err.read()
    assert ran.returncode == status, ran
    return ran


def knockon(*args, **options):
    return wine("knockon.exe", *args, **options).stdout


def on_console(*command, answers=(), **env):
    """What a console shows, with its colors. Each answer is typed once its prompt is there."""
    screen, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 60, 200, 0, 0))
    streams = {"stdin": device, "stdout": device, "stderr": device}
    shown, answers = b"", list(answers)
    with subprocess.Popen([WINE, *command], cwd=FOLDER, env=os.environ | env, **streams) as process:
        for _ in range(10 * PATIENCE):
            if select.select([screen], [], [], 0.1)[0]:
                shown += os.read(screen, 1 << 16)
            elif process.poll() is not None:
                break
            elif answers and answers[0][0] in words(shown.decode(errors="ignore")):
                os.write(screen, answers.pop(0)[1].encode() + b"\r")
        process.kill()
    os.close(screen), os.close(device)
    assert not answers and process.returncode >= 0, shown.decode()
    return shown.decode()


def words(shown):
    """A console's text without colors or spaces, since Wine moves the cursor in place of some."""
    return "".join(ESCAPE.sub("", shown).split())


def in_cmd(page, line, **options):
    """Runs a line in cmd, on a console with that code page."""
    write("line.bat", f"@chcp {page} > nul\r\n@{line}\r\n")
    return on_console("cmd", "/c", "line.bat", **options)


class Verbs(unittest.TestCase):
    def test_zuma(self):
        self.assertEqual(knockon("zuma", "run", "游戏.txt"), ANSWER)
        self.assertEqual(knockon("zuma", "run", typed=GAME.encode("utf-16")), ANSWER)
        self.assertIn(b"AB[B]BAA", knockon("zuma", "trace", "游戏.txt"))
        knockon("zuma", "validate", "游戏.txt")
        knockon("zuma", "view", "游戏.txt", "-o", "回放.html")
        self.assertIn("ABBAA", (FOLDER / "回放.html").read_text())

    def test_accordion(self):
        decks = knockon("accordion", "gen", "--decks", "300")
        piles = knockon("accordion", "run", typed=decks).decode().splitlines()
        cards = [sum(map(int, line.split(":")[1].split())) for line in piles]
        self.assertEqual(cards, [52] * 300)
        odds = json.loads(knockon("accordion", "odds", "--deals", "1000", "--json"))
        self.assertEqual(odds["deals"], 1000)

    def test_an_error_names_its_file(self):
        error = wine("knockon.exe", "zuma", "run", write("坏.txt", "AB\n1\n7 C\n"), status=2).stderr
        self.assertIn("坏.txt:3:1", error.decode())


class Check(unittest.TestCase):
    def check(self, *args):
        return json.loads(knockon("zuma", "check", "--json", *args, status=1))

    def check_main(self, body, *flags):
        source = f"#include <windows.h>\n#include <vector>\nint main() {{ {body} }}\n"
        return self.check(write("失控.cpp", source), *flags)

    def test_a_right_program_passes(self):
        for game, solution in [("accordion", "solution.cpp"), ("zuma", "string.cpp")]:
            source = write("正确.cpp", (PACKAGE / game / solution).read_text())
            result = json.loads(knockon(game, "check", "--json", source, "--time-limit", "60"))
            self.assertEqual(result["verdict"], "AC", game)
            self.assertGreater(result["memory"], 0, game)

    def test_a_mistake_is_named_and_its_input_saved(self):
        result = self.check(write("祖玛 1.cpp", NO_CHAINS), "--save", "失败.in")
        self.assertEqual((result["verdict"], result["mistake"]), ("WA", "no-chains"))
        self.assertEqual((FOLDER / "失败.in").read_text(), result["input"])

    def test_a_built_program(self):
        wine("g++", "-static", write("built.cpp", NO_CHAINS), "-o", "built.exe")
        (FOLDER / "built.exe").rename(FOLDER / "程序.exe")
        self.assertEqual(self.check("--", r".\程序.exe")["mistake"], "no-chains")

    def test_grade_runs_nothing_unless_it_is_told_to(self):
        write("作业/甲.cpp", "no such thing")
        refusal = wine("knockon.exe", "zuma", "grade", "作业", status=2).stderr.decode()
        self.assertTrue(all(word in refusal for word in ["--wrap", "--unconfined", "WSL"]), refusal)
        mark = json.loads(knockon("zuma", "grade", "作业", "--json", "--unconfined"))
        self.assertEqual(mark["verdict"], "CE")

    def test_a_compile_error(self):
        result = self.check_main("no such thing")
        self.assertEqual((result["verdict"], result["location"]["line"]), ("CE", 3))

    def test_a_crash(self):
        self.assertEqual(self.check_main("*(volatile int*)0 = 1;")["verdict"], "RE")

    def test_too_much_time(self):
        self.assertEqual(self.check_main("Sleep(INFINITE);", "--time-limit", "0.3")["verdict"], "TLE")

    def test_too_much_memory(self):
        hog = "std::vector<char> held(100 << 20, 1); Sleep(INFINITE); return held[9];"
        result = self.check_main(hog, "--memory-limit", "64", "--time-limit", "60")
        self.assertEqual(result["verdict"], "MLE")


class Console(unittest.TestCase):
    """The Chinese and the American code page. Neither is UTF-8."""

    TRACE = "knockon --lang zh zuma trace < game.txt"

    def setUp(self):
        write("game.txt", GAME)

    def test_chinese_and_colors_show_in_any_code_page(self):
        for page in 936, 437:
            shown = in_cmd(page, self.TRACE)
            self.assertIn("消除", words(shown))
            self.assertRegex(shown, r"\x1b\[[0-9;]*3[1-6]m")
            self.assertNotRegex(words(shown), r"\[[0-9;]+m")

    def test_typing(self):
        answers = [("track", "ＡＢＢ"), ("shots", "１"), ("shot1", "１，Ｃ")]
        for page in 936, 437:
            self.assertIn("ACBB", words(in_cmd(page, "knockon zuma run", answers=answers)))

    def test_a_file_gets_utf_8(self):
        in_cmd(936, f"{self.TRACE} > report.txt")
        self.assertIn("消除", (FOLDER / "report.txt").read_text("utf-8"))


class DoubleClick(unittest.TestCase):
    """Started with no shell, the program has its console to itself, as after a double click."""

    def test_it_waits_with_advice(self):
        shown = on_console("knockon.exe", answers=[("PressEnter", "")])
        self.assertIn(r".\knockonzumacheckmain.cpp", words(shown))

    def test_it_speaks_the_systems_language_and_names_a_dropped_file(self):
        locale = "zh_CN.UTF-8"
        subprocess.run(["localedef", "-i", "zh_CN", "-f", "UTF-8", FOLDER / locale], check=True)
        system = {"LOCPATH": str(FOLDER), "LC_ALL": locale}
        shown = on_console("knockon.exe", r"C:\作业.cpp", answers=[("按回车键", "")], **system)
        self.assertIn('zumacheck"作业.cpp"', words(shown))

    def test_a_shell_gets_the_usual_help(self):
        self.assertIn("Usage:", words(in_cmd(437, "knockon")))


if __name__ == "__main__":
    unittest.main(verbosity=2)
