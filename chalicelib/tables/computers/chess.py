"""Chess by search: material, then where the pieces stand."""

from collections.abc import Iterable, Iterator
from random import Random

import chess

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.search import WIN, Search
from chalicelib.tables.rules.chess import ChessBoard, fingerprint, written

_VALUES = {chess.PAWN: 100, chess.KNIGHT: 310, chess.BISHOP: 325, chess.ROOK: 500, chess.QUEEN: 900}
_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 2, Strength.HARD: 6}
_POSITIONS = {Strength.EASY: 500, Strength.FAIR: 1_200, Strength.HARD: 6_000}
_MIDDLE = 0x00003C3C3C3C0000
_EDGE = chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_BACKRANKS
_CASTLED = chess.BB_G1 | chess.BB_C1 | chess.BB_G8 | chess.BB_C8

Child = tuple[str, chess.Board, bool]


def choose(view: ChessBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    board = chess.Board(view.fen)
    captures = None if strength is Strength.EASY else _captures
    repeats = [move for move, after, _ in _children(board) if fingerprint(after) in view.seen]
    search = Search(_children, _worth, _POSITIONS[strength], captures)
    return search.best(board, _DEPTHS[strength], dice, repeats if _worth(board) > 0 else ())


def _children(board: chess.Board) -> Iterator[Child]:
    return _biggest_prize_first(board, board.generate_legal_moves())


def _captures(board: chess.Board) -> Iterator[Child]:
    return _biggest_prize_first(board, board.generate_legal_captures())


def _biggest_prize_first(board: chess.Board, moves: Iterable[chess.Move]) -> Iterator[Child]:
    def order(move: chess.Move) -> tuple[int, int]:
        prize = board.piece_type_at(move.to_square) or move.promotion or 0
        return -prize, board.piece_type_at(move.from_square) or 0

    for move in sorted(moves, key=order):
        after = board.copy(stack=False)
        after.push(move)
        yield written(move), after, False


def _worth(board: chess.Board) -> int:
    if not any(board.generate_legal_moves()):
        return -WIN if board.is_check() else 0
    return _standing(board, board.turn) - _standing(board, not board.turn)


def _standing(board: chess.Board, colour: chess.Color) -> int:
    mine = board.occupied_co[colour]
    pawns, minors, king = (
        board.pawns & mine,
        (board.knights | board.bishops) & mine,
        board.kings & mine,
    )
    total = sum(
        value * board.pieces_mask(kind, colour).bit_count() for kind, value in _VALUES.items()
    )
    total += 12 * (minors & _MIDDLE).bit_count() - 14 * (minors & _EDGE).bit_count()
    total += 22 * (pawns & chess.BB_CENTER).bit_count()
    if board.occupied.bit_count() > 14:
        return total + (35 if king & _CASTLED else 0) - (0 if king & chess.BB_BACKRANKS else 40)
    # In an ending, pawns run, and the side that is ahead walks its king up to help mate.
    for square in chess.scan_forward(pawns):
        rank = chess.square_rank(square)
        total += 3 * (rank if colour else 7 - rank) ** 2
    if 2 * mine.bit_count() > board.occupied.bit_count():
        total -= 8 * chess.square_distance(chess.lsb(board.kings), chess.msb(board.kings))
    return total + (20 if king & _MIDDLE else 0) - (30 if king & _EDGE else 0)
