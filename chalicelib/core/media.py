"""Files in the media bucket. Keys under `media/` are public, at that path on the site."""

from dataclasses import dataclass

from botocore.exceptions import ClientError

from chalicelib.core import aws, environment


@dataclass(frozen=True)
class File:
    data: bytes
    content_type: str


def write(key: str, file: File) -> None:
    aws.client("s3").put_object(
        Bucket=_bucket(), Key=key, Body=file.data, ContentType=file.content_type
    )


def read(key: str) -> File | None:
    try:
        found = aws.client("s3").get_object(Bucket=_bucket(), Key=key)
    except ClientError as error:
        if error.response["Error"]["Code"] == "NoSuchKey":
            return None
        raise
    return File(found["Body"].read(), found["ContentType"])


def delete(key: str) -> None:
    aws.client("s3").delete_object(Bucket=_bucket(), Key=key)


def _bucket() -> str:
    return environment.value("MEDIA_BUCKET")
