"""What CloudFront and API Gateway do on AWS, as one aiohttp application."""
