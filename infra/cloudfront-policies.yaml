# What CloudFront keeps, and what it passes on. Names are global to an account, hence the region.
Resources:
  # A site file says how long it keeps. Media says nothing, so a removed picture lasts 5 minutes.
  FileCaching:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}-files" }
        # A minimum above 0 would override no-cache and no-store.
        MinTTL: 0
        DefaultTTL: 300
        MaxTTL: 31536000
        ParametersInCacheKeyAndForwardedToOrigin: &key
          EnableAcceptEncodingBrotli: true
          EnableAcceptEncodingGzip: true
          CookiesConfig: { CookieBehavior: none }
          HeadersConfig: { HeaderBehavior: none }
          QueryStringsConfig: { QueryStringBehavior: none }

  PublicCaching:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}-public" }
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          <<: *key
          QueryStringsConfig: { QueryStringBehavior: all }

  PublicRequests:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}-public" }
        CookiesConfig: { CookieBehavior: none }
        QueryStringsConfig: { QueryStringBehavior: all }
        HeadersConfig: { HeaderBehavior: whitelist, Headers: [CloudFront-Viewer-Address] }

  # Headers are listed, ten at most, because API Gateway refuses a request with the site's Host.
  PrivateRequests:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}-private" }
        CookiesConfig: { CookieBehavior: all }
        QueryStringsConfig: { QueryStringBehavior: all }
        HeadersConfig:
          HeaderBehavior: whitelist
          Headers:
            - CloudFront-Viewer-Address
            - Content-Type
            - Idempotency-Key
            - Origin
            - Stripe-Signature
            - X-Paystack-Signature

  SocketRequests:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}-sockets" }
        CookiesConfig: { CookieBehavior: all }
        QueryStringsConfig: { QueryStringBehavior: none }
        HeadersConfig:
          HeaderBehavior: whitelist
          Headers:
            - Origin
            - Sec-WebSocket-Accept
            - Sec-WebSocket-Extensions
            - Sec-WebSocket-Key
            - Sec-WebSocket-Protocol
            - Sec-WebSocket-Version

  # The rest come from chalicelib.core.headers, which the local gateway sends too.
  SecurityHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: { Fn::Sub: "newtown-${Stage}-${AWS::Region}" }
        SecurityHeadersConfig:
          StrictTransportSecurity: { AccessControlMaxAgeSec: 31536000, Override: true }
