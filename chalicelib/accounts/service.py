from collections.abc import Callable, Iterable

from chalicelib.accounts import codes, passwords, robots, rules, sessions
from chalicelib.accounts.forms import Credentials, NewAccount, PasswordReset
from chalicelib.accounts.models import BarredEmail, Claim, Player
from chalicelib.accounts.rules import AccountRules
from chalicelib.core import chance, clock, push, switches
from chalicelib.core.calls import Call
from chalicelib.core.errors import CountedRefusal, Refusal
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason

WELCOME = Reason("welcome", received="Welcome to Newtown")
FORMER_PLAYER = "a former player"
_RESET = "password"

NameCheck = Callable[[str], None]
RenameListener = Callable[[Work, Player], None]

_name_checks: list[NameCheck] = []
_rename_listeners: list[RenameListener] = []


def name_check(check: NameCheck) -> NameCheck:
    """Let a layer above this one refuse a name."""
    _name_checks.append(check)
    return check


def on_rename(listener: RenameListener) -> RenameListener:
    """For a feature that keeps a copy of a name. It runs in the rename's own transaction."""
    _rename_listeners.append(listener)
    return listener


def sign_up(work: Work, call: Call, form: NewAccount) -> Player:
    switches.require(Switches.current().sign_ups, "Sign-ups")
    email = rules.email_address(form.email)
    name_claim = Claim.on_name(rules.name_key(form.name))
    rules.require_adult(form.birth_date, clock.date_at(work.now))
    call.once("password", lambda: passwords.require_acceptable(form.password, email, form.name))
    work.want(name_claim, Claim.on_email(email))
    barred = work.get(BarredEmail.key(email))
    if barred and barred.expires_at > work.now:
        raise Refusal("email_barred", "That email cannot be used for a new account.", 403)
    if work.get(Claim.on_email(email)):
        raise Refusal("email_taken", "That email already has an account. Please sign in.")
    require_free_name(work, form.name)
    robots.require_person(call, form.robot_token)

    player_id = chance.new_id()
    player = Player.key(player_id).new(
        id=player_id,
        name=rules.shown_name(form.name),
        email=email,
        birth_date=form.birth_date.isoformat(),
        gender=form.gender,
        joined_at=work.now,
        password_hash=call.once("hash", lambda: passwords.hashed(form.password)),
    )
    work.save(Claim.on_email(email).new(player_id=player_id))
    work.save(name_claim.new(player_id=player_id))
    ledger.open_wallet(work, player_id)
    welcome = AccountRules.current().welcome_mint
    ledger.reward(work, f"welcome/{player_id}", player_id, welcome, WELCOME)
    sessions.start(work, call, player)
    return player


def sign_in(work: Work, call: Call, form: Credentials) -> Player:
    player = authenticate(work, form)
    sessions.start(work, call, player)
    return player


def authenticate(work: Work, form: Credentials) -> Player:
    player = find_by_email(work, form.email)
    if player is None:
        raise Refusal("wrong_password", "That email and password do not match.", 401)
    require_password(work, player, form.password)
    return player


def require_password(work: Work, player: Player, password: str) -> None:
    """A wrong one counts towards the lock, so stage nothing before calling this."""
    if player.locked_until > work.now:
        minutes = -(-(player.locked_until - work.now) // clock.MINUTE)
        message = f"Too many wrong passwords. Wait {minutes} min, or reset your password."
        raise Refusal("locked", message, 429)
    # Right or wrong, the answer waits for this write, so parallel guesses are all counted.
    work.save(player)
    if not passwords.matches(player.password_hash, password):
        raise _count_wrong_password(work, player)
    player.wrong_passwords = 0


def send_reset_code(work: Work, email: str) -> None:
    if player := find_by_email(work, email):
        codes.send(work, _RESET, player.email, in_order_to="choose a new Newtown password")


def reset_password(work: Work, call: Call, form: PasswordReset) -> Player:
    email = rules.email_address(form.email)
    codes.redeem(work, _RESET, email, form.code)
    player = find_by_email(work, email)
    if player is None:
        raise Refusal("code_expired", "That account no longer exists.", 403)
    # A refusal here stores nothing, so the code still works for a better password.
    call.once("password", lambda: passwords.require_acceptable(form.password, email, player.name))
    player.password_hash = passwords.hashed(form.password)
    player.email_confirmed = True
    player.wrong_passwords = player.locked_until = 0
    sessions.end_all(work, player)
    sessions.start(work, call, player)
    return player


def rename(work: Work, player: Player, name: str) -> None:
    old, new = (Claim.on_name(rules.name_key(each)) for each in (player.name, name))
    if new != old:
        require_free_name(work, name)
        work.delete(work.need(old, "name"))
        work.save(new.new(player_id=player.id))
    player.name = rules.shown_name(name)
    work.save(player)
    for listener in _rename_listeners:
        listener(work, player)
    push.send(work, player.id, "me")


def retire(work: Work, player: Player) -> None:
    """Shut an account that is to be deleted. Its name is freed, and so is an unbanned email."""
    claims = (Claim.on_name(rules.name_key(player.name)), Claim.on_email(player.email))
    for claim in work.get_all(claims):
        work.delete(claim)
    if player.banned_for is not None:
        barred_until = work.now + AccountRules.current().barred_days * clock.DAY
        work.overwrite(BarredEmail.key(player.email).new(expires_at=barred_until))
    player.leaving = True
    sessions.end_all(work, player)


def require_free_name(work: Work, name: str) -> None:
    for check in _name_checks:
        check(name)
    if work.get(Claim.on_name(rules.name_key(name))):
        raise Refusal("name_taken", "Someone already has that name. Please pick another.")


def find_by_email(work: Work, email: str) -> Player | None:
    claim = work.get(Claim.on_email(rules.email_address(email)))
    return work.get(Player.key(claim.player_id)) if claim else None


def find_by_name(work: Work, name: str) -> Player | None:
    claim = work.get(Claim.on_name(rules.name_key(name)))
    return work.get(Player.key(claim.player_id)) if claim else None


def names_of(work: Work, player_ids: Iterable[str]) -> dict[str, str]:
    """Look names up when showing them: a stored copy would outlive a rename or a deletion."""
    names = dict.fromkeys(player_ids, FORMER_PLAYER)
    return names | {player.id: player.name for player in work.get_all(map(Player.key, names))}


def _count_wrong_password(work: Work, player: Player) -> CountedRefusal:
    account_rules = AccountRules.current()
    message = "That email and password do not match."
    player.wrong_passwords += 1
    if player.wrong_passwords >= account_rules.wrong_passwords:
        player.wrong_passwords = 0
        player.locked_until = work.now + account_rules.lock_seconds
        message += f" The account is locked for {account_rules.lock_seconds // clock.MINUTE} min."
    return CountedRefusal("wrong_password", message, 401)
