"""What the sign-in pop-up sends."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core.schema import Schema

Email = Annotated[str, Field(max_length=300)]
Name = Annotated[str, Field(max_length=100)]
Password = Annotated[str, Field(max_length=200)]
RobotToken = Annotated[str, Field(max_length=2048)]
Code = Annotated[str, Field(max_length=20)]


class EmailOnly(Schema):
    email: Email


class Credentials(EmailOnly):
    password: Password


class NewAccount(Credentials):
    name: Name
    birth_date: date
    robot_token: RobotToken
    gender: Literal["man", "woman"] | None = None


class PasswordReset(Credentials):
    code: Code


class Answers(Schema):
    email: Email | None = None
    name: Name | None = None
    birth_date: date | None = None
    password: Password | None = None
