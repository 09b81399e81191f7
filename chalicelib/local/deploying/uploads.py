"""What a deployment puts in S3: the release for CloudFormation, and the site."""

import hashlib
import json
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from botocore.exceptions import ClientError

from chalicelib.local.deploying.account import Account, error_code
from chalicelib.local.gateway.site import FOREVER, TEXT_TYPES, cache_control
from chalicelib.local.packaging.template import functions_of

_UPLOADS_AT_ONCE = 8


def upload_release(account: Account, package: Path) -> str:
    """Store the zip and a template that names it. Returns the template's address."""
    s3 = account.client("s3")
    bucket = _release_bucket(s3, account)

    def store(content: bytes, suffix: str) -> str:
        # Named by content: CloudFormation updates a function only when its key changes,
        # and a rollback needs the old one.
        key = hashlib.sha256(content).hexdigest() + suffix
        if not s3.list_objects_v2(Bucket=bucket, Prefix=key).get("Contents"):
            s3.put_object(Bucket=bucket, Key=key, Body=content)
        return key

    code = store((package / "deployment.zip").read_bytes(), ".zip")
    template = json.loads((package / "template.json").read_text())
    for function in functions_of(template).values():
        function["CodeUri"] = f"s3://{bucket}/{code}"
    key = store(json.dumps(template).encode(), ".json")
    return f"{s3.meta.endpoint_url}/{bucket}/{key}"


def upload_site(account: Account, site: Path, bucket: str) -> int:
    """Returns how many files were sent. None is deleted: an open tab still asks for old assets."""
    s3 = account.client("s3")
    listed = s3.get_paginator("list_objects_v2").paginate(Bucket=bucket)
    present = set(listed.search("Contents[].Key"))
    keys = [file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()]
    hashed = {key for key in keys if cache_control(f"/{key}") == FOREVER}

    def send(key: str) -> None:
        s3.put_object(
            Bucket=bucket,
            Key=key,
            Body=(site / key).read_bytes(),
            ContentType=_content_type(site / key),
            CacheControl=cache_control(f"/{key}"),
        )

    # Assets first, so that no page names a file which has yet to arrive.
    batches = [hashed - present, set(keys) - hashed]
    with ThreadPoolExecutor(_UPLOADS_AT_ONCE) as pool:
        for batch in batches:
            list(pool.map(send, batch))
    return sum(map(len, batches))


def _content_type(file: Path) -> str:
    if file.suffix in TEXT_TYPES:
        return f"{TEXT_TYPES[file.suffix]}; charset=utf-8"
    return mimetypes.guess_type(file.name)[0] or "application/octet-stream"


def _release_bucket(s3: Any, account: Account) -> str:
    """One for all the stages in a region. It has to exist before any stack does."""
    bucket = f"newtown-releases-{account.id}-{account.region}"
    try:
        # Bucket names are global, so a stranger could have taken this one.
        s3.head_bucket(Bucket=bucket, ExpectedBucketOwner=account.id)
    except ClientError as error:
        if error_code(error) != "404":
            raise
        # S3 refuses to be told its default region.
        place = {"CreateBucketConfiguration": {"LocationConstraint": account.region}}
        s3.create_bucket(Bucket=bucket, **({} if account.region == "us-east-1" else place))
    return bucket
