# The built client is in the repository, so Go is all that the build needs. See docs/hosting.md.
FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/verbatim ./cmd/verbatim

# Alpine has the certificates for downloading cards, and wget for the health check.
FROM alpine:3.22
RUN adduser -D -H -u 10001 verbatim && install -d -o verbatim -g verbatim -m 700 /data
COPY --from=build /out/verbatim /usr/local/bin/verbatim
USER 10001:10001
ENV VERBATIM_HOME=/data
VOLUME /data
EXPOSE 7420
HEALTHCHECK CMD ["wget", "-q", "-Y", "off", "-O", "/dev/null", "http://127.0.0.1:7420/api/health"]
ENTRYPOINT ["verbatim", "serve", "--no-open", "--addr", "0.0.0.0:7420"]
