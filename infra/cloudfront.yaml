Parameters:
  OriginSecret:
    Type: String
    # A parameter, because CloudFormation will not read a SecureString into a distribution.
    Description: Shows the API that a call came through CloudFront. `newtown deploy` copies it from SSM.
    NoEcho: true
    MinLength: 32
  Domain:
    Type: String
    Description: The site's own domain, such as play.example.org. Empty uses CloudFront's.
    Default: ""
    AllowedPattern: (([a-z0-9-]+\.)+[a-z0-9-]+)?
    ConstraintDescription: must be a lower-case host name, or empty.
  CertificateArn:
    Type: String
    Description: An ACM certificate for the domain. CloudFront reads certificates only in us-east-1.
    Default: ""
    AllowedPattern: (arn:aws:acm:us-east-1:\d{12}:certificate/[0-9a-f-]+)?
    ConstraintDescription: must be the ARN of an ACM certificate in us-east-1, or empty.

Conditions:
  HasDomain:
    Fn::And:
      - Fn::Not: [{ Fn::Equals: [{ Ref: Domain }, ""] }]
      - Fn::Not: [{ Fn::Equals: [{ Ref: CertificateArn }, ""] }]

Mappings:
  # The regions whose CloudFormation can make a budget, and the nearest one with Origin Shield.
  Regions:
    ap-northeast-1: { Shield: ap-northeast-1 }
    ap-northeast-2: { Shield: ap-northeast-2 }
    ap-south-1: { Shield: ap-south-1 }
    ap-southeast-1: { Shield: ap-southeast-1 }
    ap-southeast-2: { Shield: ap-southeast-2 }
    ca-central-1: { Shield: us-east-1 }
    eu-central-1: { Shield: eu-central-1 }
    eu-west-1: { Shield: eu-west-1 }
    eu-west-2: { Shield: eu-west-2 }
    eu-west-3: { Shield: eu-west-2 }
    sa-east-1: { Shield: sa-east-1 }
    us-east-1: { Shield: us-east-1 }
    us-east-2: { Shield: us-east-2 }
    us-west-1: { Shield: us-west-2 }
    us-west-2: { Shield: us-west-2 }

Resources:
  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: { Fn::Sub: "newtown-${Stage}" }
        HttpVersion: http2and3
        IPV6Enabled: true
        Aliases: { Fn::If: [HasDomain, [{ Ref: Domain }], { Ref: AWS::NoValue }] }
        ViewerCertificate:
          Fn::If:
            - HasDomain
            - AcmCertificateArn: { Ref: CertificateArn }
              SslSupportMethod: sni-only
              MinimumProtocolVersion: TLSv1.2_2021
            - CloudFrontDefaultCertificate: true

        Origins:
          - &bucket
            Id: site
            DomainName: { Fn::GetAtt: [SiteBucket, RegionalDomainName] }
            OriginAccessControlId: { Fn::GetAtt: [BucketAccess, Id] }
            S3OriginConfig: { OriginAccessIdentity: "" }
          - <<: *bucket
            Id: media
            DomainName: { Fn::GetAtt: [MediaBucket, RegionalDomainName] }
          - &gateway
            Id: sockets
            DomainName: { Fn::Sub: "${WebsocketAPI}.execute-api.${AWS::Region}.${AWS::URLSuffix}" }
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
            OriginCustomHeaders:
              - { HeaderName: x-origin-secret, HeaderValue: { Ref: OriginSecret } }
          - &api
            <<: *gateway
            Id: api
            DomainName: { Fn::Sub: "${RestAPI}.execute-api.${AWS::Region}.${AWS::URLSuffix}" }
            # The stage's name. The app still sees the whole path, /api/town.
            OriginPath: /api
          # Apart from the API's own origin: the shield bills every request, cached or not.
          - <<: *api
            Id: shielded-api
            OriginShield:
              Enabled: true
              OriginShieldRegion: { Fn::FindInMap: [Regions, { Ref: AWS::Region }, Shield] }

        DefaultCacheBehavior:
          <<: &files
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD]
            Compress: true
            CachePolicyId: { Ref: FileCaching }
            ResponseHeadersPolicyId: { Ref: SecurityHeaders }
          FunctionAssociations:
            - EventType: viewer-request
              FunctionARN: { Fn::GetAtt: [DeepLinks, FunctionARN] }

        # The first match wins. packaging/cloudfront.py copies the last two for the routes
        # that need a pattern of their own.
        CacheBehaviors:
          - { <<: *files, PathPattern: /assets/* }
          - { <<: *files, PathPattern: /media/*, TargetOriginId: media }
          - &uncached
            PathPattern: /ws
            TargetOriginId: sockets
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # AWS's CachingDisabled
            OriginRequestPolicyId: { Ref: SocketRequests }
          - <<: *files
            PathPattern: /api/public/*
            TargetOriginId: shielded-api
            CachePolicyId: { Ref: PublicCaching }
            OriginRequestPolicyId: { Ref: PublicRequests }
          - <<: *uncached
            PathPattern: /api/*
            TargetOriginId: api
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            OriginRequestPolicyId: { Ref: PrivateRequests }
            ResponseHeadersPolicyId: { Ref: SecurityHeaders }

        # Left alone, CloudFront repeats these errors for ten seconds.
        CustomErrorResponses:
          - { ErrorCode: 404, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 500, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 502, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 503, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 504, ErrorCachingMinTTL: 0 }

  # Not an error page for 404, which would replace the API's errors too.
  DeepLinks:
    Type: AWS::CloudFront::Function
    Properties:
      Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}-pages" }
      AutoPublish: true
      FunctionConfig:
        Comment: A path with no extension is a page of the client.
        Runtime: cloudfront-js-2.0
      FunctionCode: |
        function handler(event) {
          var request = event.request;
          if (!request.uri.split("/").pop().includes(".")) request.uri = "/index.html";
          return request;
        }

  BucketAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}" }
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

Outputs:
  DistributionDomain:
    Description: Where the DNS record of your own domain must point.
    Value: { Fn::GetAtt: [Distribution, DomainName] }
