# Every file here is merged over the template that Chalice makes from app.py.
Description: Newtown, a shared browser city played in hourly games.

Parameters:
  Stage:
    Type: String
    Description: The name of this copy of the game. Its secrets are in SSM under /newtown/<Stage>.
    # The app relaxes its checks for a stage called "local".
    AllowedPattern: (?!local$)[a-z][a-z0-9-]{0,23}
    ConstraintDescription: must be up to 24 lower-case letters, digits and dashes, and not "local".
  OperatorEmail:
    Type: String
    Description: Where alarms, budget warnings and ads to review are sent.
    AllowedPattern: &email '[A-Za-z0-9._+-]+@[A-Za-z0-9.-]+\.[A-Za-z0-9-]+'
    ConstraintDescription: must be a plain email address.
  MailFrom:
    Type: String
    Description: The sender of the game's email. SES must have verified it, or its domain.
    AllowedPattern: *email
    ConstraintDescription: must be a plain email address.

# The functions read these when they run. The address could not be a variable of theirs:
# CloudFront needs the API, which needs the functions.
Resources:
  SiteUrlParameter:
    Type: AWS::SSM::Parameter
    Properties:
      Name: { Fn::Sub: "/newtown/${Stage}/site_url" }
      Type: String
      Value: &address
        Fn::If:
          - HasDomain
          - Fn::Sub: https://${Domain}
          - Fn::Sub: https://${Distribution.DomainName}
  OperatorEmailParameter:
    Type: AWS::SSM::Parameter
    Properties:
      Name: { Fn::Sub: "/newtown/${Stage}/operator_email" }
      Type: String
      Value: { Ref: OperatorEmail }
  MailFromParameter:
    Type: AWS::SSM::Parameter
    Properties:
      Name: { Fn::Sub: "/newtown/${Stage}/mail_from" }
      Type: String
      Value: { Fn::Sub: "Newtown <${MailFrom}>" }

Outputs:
  SiteUrl:
    Value: *address
