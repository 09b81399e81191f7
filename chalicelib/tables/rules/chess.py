"""Chess, on the rules of the `chess` library. White is seat 0."""

from random import Random
from zlib import crc32

import chess

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    drawn,
    is_third_time,
    won,
)


class ChessBoard(TableState):
    fen: str = chess.STARTING_FEN
    last: str | None = None
    check: bool = False
    # Each position since the last capture or pawn move, the present one last.
    seen: tuple[int, ...] = ()


class Chess(OpenGame[ChessBoard]):
    state_type = ChessBoard

    def setup(self, seats: int, dice: Random) -> ChessBoard:
        return ChessBoard(seen=(fingerprint(chess.Board()),))

    def moves(self, state: ChessBoard) -> list[str]:
        return [written(move) for move in chess.Board(state.fen).legal_moves]

    def apply(self, state: ChessBoard, move: str, dice: Random) -> ChessBoard:
        board = chess.Board(state.fen)
        board.push_uci(move.replace("-", ""))
        earlier = state.seen if board.halfmove_clock else ()
        return ChessBoard(
            seat=1 - state.seat,
            fen=board.fen(),
            last=move,
            check=board.is_check(),
            seen=(*earlier, fingerprint(board)),
        )

    def tell(self, before: ChessBoard, move: str, after: ChessBoard) -> Told:
        board, made = chess.Board(before.fen), chess.Move.from_uci(move.replace("-", ""))
        return Told(f"played {board.san(made)}", "capture" if board.is_capture(made) else "move")

    def can_still_win(self, state: ChessBoard, seat: int) -> bool:
        return not chess.Board(state.fen).has_insufficient_material(seat == 0)

    def result(self, state: ChessBoard) -> TableOutcome | None:
        board = chess.Board(state.fen)
        if board.is_checkmate():
            return won(1 - state.seat, "Checkmate")
        if board.is_stalemate():
            return drawn("Stalemate")
        if board.is_insufficient_material():
            return drawn("Neither side can mate")
        if board.is_fifty_moves():
            return drawn("Fifty moves with no capture or pawn move")
        if is_third_time(state.seen):
            return drawn("The same position three times")
        return None


def written(move: chess.Move) -> str:
    uci = move.uci()
    return "-".join(filter(None, (uci[:2], uci[2:4], uci[4:])))


def fingerprint(board: chess.Board) -> int:
    return crc32(board.epd().encode())


RULES = Chess()
