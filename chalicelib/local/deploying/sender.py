"""The SES identity that mail is sent from.

It is no part of the stack: CloudFormation fails on one that the account has already, and would
delete one that another stage shares.
"""

from botocore.exceptions import ClientError

from chalicelib.local.deploying.account import Account, error_code


def ensure_sender(account: Account, address: str) -> list[str]:
    """Have SES verify the address if need be. Returns what is left for the operator to do."""
    ses = account.client("sesv2")
    verified = {}
    for identity in (address, address.partition("@")[2]):
        try:
            found = ses.get_email_identity(EmailIdentity=identity)
            verified[identity] = found["VerifiedForSendingStatus"]
        except ClientError as error:
            if error_code(error) != "NotFoundException":
                raise

    left = []
    if not any(verified.values()):
        if address not in verified:
            ses.create_email_identity(EmailIdentity=address)
        left.append(f"Open the link that SES sent to {address}, so that the game can send mail.")
    if not ses.get_account().get("ProductionAccessEnabled"):
        left.append("Ask for production access in the SES console, or players will get no mail.")
    return left
