"""The installer's options, and the order of its steps."""

import argparse
import fcntl
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from pig_box.card.layout import Sharing
from pig_box.installer import boot, games, hotspot, overlay, packages, release, scoreboard, service, wifi
from pig_box.installer.machine import BOOT, DATA, Failure, Machine


class _InstallerParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"install.sh: {message}; see --help\n")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = _InstallerParser(
        prog="sudo ./systemd/install.sh",
        description="Installs Pig Box on a Raspberry Pi, or upgrades it to this copy. Games are always kept.",
        allow_abbrev=False,
    )
    parser.add_argument("--dry-run", action="store_true", help="show every step and change nothing")
    parser.add_argument("--numpad", action="store_true", help="add support for a USB number pad")
    switch = argparse.BooleanOptionalAction  # with neither, an upgrade leaves it as it is
    parser.add_argument("--scoreboard", action=switch, help="serve the page for phones")
    parser.add_argument("--hotspot", action=switch, help="serve it on a Wi-Fi network of the Pi's own")
    parser.add_argument("--new-keys", action="store_true", help="replace their keys and password")
    parser.set_defaults(restore=None)  # for a card; whoever is logged in has `pig-box restore`
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--read-only", action="store_true", help="protect the system; only the games change")
    mode.add_argument("--writable", action="store_true", help="only undo --read-only, as before an upgrade")
    mode.add_argument("--uninstall", action="store_true", help="remove all but the games and the config")
    parser.add_argument(
        "--games-on",
        metavar="PARTITION",
        help="with --read-only: keep the games on this empty ext4 partition",
    )
    options = parser.parse_args(arguments)
    if options.games_on and not options.read_only:
        parser.error("--games-on goes with --read-only")
    for name in ("numpad", "scoreboard", "hotspot", "new_keys"):
        if getattr(options, name) != parser.get_default(name) and (options.writable or options.uninstall):
            parser.error(f"--{name.replace('_', '-')} goes with an install")
    if options.hotspot and options.scoreboard is False:
        parser.error("the hotspot is there for the scoreboard: leave out --hotspot or --no-scoreboard")
    return options


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    os.umask(0o022)
    try:
        if not options.dry_run and os.geteuid():
            raise Failure("run it with sudo, or with --dry-run to see what it would do", 2)
        carry_out(Machine(options.dry_run), options)
    except (Failure, OSError) as error:
        print(f"install.sh: {error}", file=sys.stderr)
        return error.exit_code if isinstance(error, Failure) else 1
    except KeyboardInterrupt:
        print("install.sh: interrupted; run it again to finish", file=sys.stderr)
        return 130
    return 0


def carry_out(machine: Machine, options: argparse.Namespace, from_card: release.Source | None = None) -> bool:
    """Says whether an install needs the Pi to restart."""
    _check_boot_partition(machine)
    if not options.writable and overlay.in_use(machine):
        raise Failure(
            "the root is read-only, so any change would be gone after a restart. "
            "Run the installer with --writable, reboot, and run it again",
            2,
        )
    reboot = False
    with _alone(machine):
        if options.writable:
            boot.finish_command_line(machine, overlay=False)
            last_words = "The root is writable from the next start on: sudo reboot"
        elif options.uninstall:
            last_words = _uninstall(machine)
        else:
            last_words, reboot = _install(machine, options, from_card)
        machine.run("sync")  # the builder may pull the cable as soon as the last line shows
    print("That was a dry run: nothing has changed." if machine.dry_run else last_words)
    return reboot


def _check_boot_partition(machine: Machine) -> None:
    if not boot.exists(machine):
        no_pi = f"this is not Raspberry Pi OS Bookworm or later: there is no {boot.CONFIG_TXT}"
        if not machine.dry_run:
            raise Failure(f"{no_pi}. To try the box on this computer, use `pig-box sim`", 2)
        print(f"Note: {no_pi}. A real run would stop here.")
    elif os.statvfs(machine.path(BOOT)).f_flag & os.ST_RDONLY:
        raise Failure(f"{BOOT} is read-only; first run: sudo mount -o remount,rw {BOOT}", 2)


@contextmanager
def _alone(machine: Machine) -> Iterator[None]:
    if machine.dry_run:
        yield
        return
    with machine.path("/run/pig-box-install.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure("another installer is at work; wait until it has finished", 2) from None
        yield


def _install(
    machine: Machine, options: argparse.Namespace, from_card: release.Source | None
) -> tuple[str, bool]:
    """The last words, and whether the Pi has to restart."""
    sharing = Sharing(options.scoreboard, options.hotspot).after(scoreboard.installed(machine))
    with_scoreboard = bool(sharing.scoreboard)
    numpad = options.numpad or packages.has(machine, packages.NUMPAD)
    source = from_card or release.by_pip(["numpad"] * numpad + ["scoreboard"] * with_scoreboard)
    if boot.exists(machine):
        if options.hotspot:
            hotspot.check(machine)
        if options.read_only:
            overlay.check(machine)
            games.check(machine, options.games_on)

    print("System packages")
    wanted = [] if from_card else [*packages.FOR_PIP]
    wanted += [packages.NUMPAD] * options.numpad + [packages.HOTSPOT] * bool(options.hotspot)
    new_packages = packages.install(machine, wanted + [*packages.OVERLAY] * options.read_only)
    print("The program (a new version can take some minutes)")
    old, new = machine.link_target(release.CURRENT), release.build(machine, source, with_scoreboard)
    print("I2C, the config file and Wi-Fi")
    reboot = boot.switch_i2c_on(machine)
    boot.offer_config(machine)
    wifi.keep_spare_profiles(machine)
    print("The service")
    service.add_user(machine)
    service.switch_to(machine, new, restart=new_packages)
    if options.restore:
        print("The backup")
        games.restore(machine, options.restore)
    if options.read_only:
        print("The read-only root")
        _protect(machine, options.games_on, new)
    words = f"Pig Box is running. Its config is {boot.BOX_CONFIG}.\n"
    if with_scoreboard:
        print("The scoreboard")
    reboot |= hotspot.install(machine, options.new_keys) if sharing.hotspot else hotspot.remove(machine)
    if with_scoreboard:
        scoreboard.install(machine, options.new_keys, restart=new != old or options.read_only)
        words += "The scoreboard is on. The box shows its address and its key under # 1.\n"
    elif scoreboard.remove(machine) or options.new_keys:
        words += "The scoreboard is off, and has no keys. --scoreboard or --hotspot switches it on.\n"
    machine.run("sync")  # else a card could forget its install before the install has reached it
    reboot |= boot.finish_command_line(machine, options.read_only or None, limit_memory=with_scoreboard)
    if from_card:
        return words.rstrip(), reboot
    next_step = "To finish: sudo reboot. Then check" if reboot else "Check"
    return f"{words}{next_step} it with: pig-box doctor", reboot


def _protect(machine: Machine, games_on: str | None, new_release: str) -> None:
    overlay.build_initramfs(machine)
    try:
        games.move(machine, games_on)
    finally:
        service.switch_to(machine, new_release, restart=False)
    overlay.keep_swap_off_the_card(machine)


def _uninstall(machine: Machine) -> str:
    """The spare Wi-Fi profiles stay, as the builder may be logged in over one."""
    hotspot.remove(machine)
    scoreboard.remove(machine)
    service.remove(machine)
    overlay.undo_swap(machine)
    boot.undo_i2c(machine)
    boot.finish_command_line(machine, False if boot.overlay_is_ours(machine) else None)
    return f"Pig Box is removed. The games are still in {DATA}, and the config in {BOOT}."
