from chalicelib.core.settings import Settings, setting


class LegalDetails(Settings, group="legal"):
    """The blanks in the legal pages. Only the operator can know these, so none has a default."""

    operator_name: str = setting("", "The legal name of the person or company that runs this town.")
    postal_address: str = setting("", "The operator's postal address.")
    contact_email: str = setting("", "Where people write about their data, an ad or a ban.")
    effective_date: str = setting("", "The date from which these pages apply.")
    governing_law: str = setting("", "The country or state whose law and courts apply.")
    data_location: str = setting("", "The country of the AWS region that holds the data.")
    log_retention: str = setting("", "How long server logs are kept, such as 30 days.")
    backup_retention: str = setting("", "How long backups are kept. AWS keeps the table's 35 days.")
    data_regulator: str = setting("", "The authority that hears complaints about personal data.")
    ad_refunds: str = setting("", "When an advertiser gets money back, in a sentence or two.")
    gambling_help: str = setting("", "A service that helps with gambling where your players live.")
