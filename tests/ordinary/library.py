import asyncio
import concurrent.futures
import ctypes
import datetime
import dbm.dumb
import fcntl
import getpass
import glob
import grp
import hashlib
import locale
import logging.handlers
import mimetypes
import mmap
import multiprocessing.pool
import os
import pathlib
import platform
import pwd
import resource
import secrets
import selectors
import shutil
import signal
import socket
import sqlite3
import ssl
import sys
import tarfile
import tempfile
import threading
import time
import uuid
import zipfile
import zoneinfo

import numpy


def streams():
    with open("/dev/stdin") as line, open("/dev/stdout", "a") as out:
        out.write(line.read().upper())
    with open("/dev/random", "rb") as random, open(os.devnull, "w") as nowhere:
        print(len(random.read(4)), nowhere.write("x"), sys.stdin.isatty())
    print(shutil.get_terminal_size().columns, len(secrets.token_hex(4)), uuid.uuid4().version)


def event_loop():
    async def echo():
        left, right = socket.socketpair()
        reader, other = await asyncio.open_connection(sock=left)
        _, writer = await asyncio.open_connection(sock=right)
        writer.write(b"hello\n")
        heard = await asyncio.wait_for(reader.readline(), 60)
        writer.close()
        other.close()
        return heard, await asyncio.gather(asyncio.sleep(0.01, 1), asyncio.to_thread(abs, -2))

    print(asyncio.run(echo()))
    with selectors.DefaultSelector() as selector:
        print(selector.select(0))


def files():
    note = pathlib.Path("tree/deep/note.txt")
    note.parent.mkdir(parents=True)
    note.write_text("però")
    note.touch()
    note.chmod(0o600)
    os.chmod(note, 0o640, follow_symlinks=False)
    os.utime(note, (1e9, 1e9))
    pathlib.Path("tree/link").symlink_to(note.resolve())
    shutil.copy(note, "copy")
    shutil.copytree("tree", "twin", symlinks=True)
    shutil.move("copy", "twin/deep")
    os.link("twin/deep/copy", "hard")
    os.truncate("hard", 2)
    about = os.stat("twin/deep/note.txt")
    print(oct(about.st_mode), about.st_mtime, pathlib.Path("twin/link").read_text())
    for kind in "zip", "gztar":
        shutil.unpack_archive(shutil.make_archive("packed", kind, "twin/deep"), kind)
    print(sorted(glob.glob("*/*.txt")), zipfile.is_zipfile("packed.zip"))
    print(tarfile.is_tarfile("packed.tar.gz"), shutil.disk_usage(".").free > 0)
    shutil.rmtree("twin")
    print(mimetypes.guess_type("a.html"))


def temporary_files():
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile(dir="/tmp") as file:
        file.write(b"kept")
        file.flush()
        fcntl.flock(file, fcntl.LOCK_EX)
        fcntl.lockf(file, fcntl.LOCK_EX)
        print(pathlib.Path(shutil.copy2(file.name, folder)).read_text())
        with mmap.mmap(file.fileno(), 0) as mapped, mmap.mmap(-1, 4096) as fresh:
            print(mapped[:], fresh[:2], mapped.flush())
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.makedirs(f"{folder}/a/b")
        print([inner for _, inner, _ in os.walk(folder)], os.access(folder, os.W_OK))


def databases():
    with sqlite3.connect("marks.db") as marks:
        marks.execute("pragma journal_mode = wal")
        marks.execute("create table marks as select 30 as mark")
        print(marks.execute("select * from marks").fetchall())
    with dbm.dumb.open("table") as table:
        table["a"] = "b"
        print(table["a"])
    log = logging.handlers.RotatingFileHandler("log", backupCount=1)
    log.doRollover()
    log.close()


def who_and_where():
    me = pwd.getpwuid(os.getuid())
    print(bool(getpass.getuser()), bool(me.pw_name), bool(grp.getgrgid(os.getgid()).gr_name))
    print(pathlib.Path.home().is_dir(), os.cpu_count() > 0, platform.system())
    print(locale.setlocale(locale.LC_ALL, ""), locale.getpreferredencoding().lower())
    print(datetime.datetime(2024, 7, 1, tzinfo=zoneinfo.ZoneInfo("Europe/Rome")), time.tzname)


def threads():
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        print(sum(pool.map(abs, range(100))))
    with multiprocessing.pool.ThreadPool(2) as pool:
        print(pool.map(abs, [-1, -2]))
    everyone = threading.Barrier(101)
    for _ in range(100):
        threading.Thread(target=everyone.wait).start()
    everyone.wait()


def limits_and_signals():
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, hard))
    signal.signal(signal.SIGUSR1, lambda *_: print("signalled"))
    os.kill(os.getpid(), signal.SIGUSR1)
    print(os.nice(0) < 20, "VmRSS" in pathlib.Path("/proc/self/status").read_text())


def native_libraries():
    print(numpy.linalg.solve(numpy.eye(2) * 2, numpy.ones(2)), numpy.random.default_rng(1).random())
    numpy.save("array", numpy.arange(3))
    print(numpy.load("array.npy", mmap_mode="r"))
    print(hashlib.sha256().hexdigest(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).check_hostname)
    print(ctypes.CDLL("libc.so.6").abs(-3))


streams()
event_loop()
files()
temporary_files()
databases()
who_and_where()
threads()
limits_and_signals()
native_libraries()
sys.exit(3)
